/** The landscape of each range. */
import type { Palette } from "../palettes.ts";
import { HEIGHT, TERRACES, type Trail } from "../trail.ts";
import { butte, dome, island, waterfall } from "./landforms.ts";
import { BOTTOM, type Edge, mix, Painter } from "./painter.ts";

/** Draws the terraces from far to near: what rises `behind` each, its land, and what is `on` it. */
type Terraces = (
  kind: Edge,
  behind: (x: number, y: number, colour: string) => void,
  on: (row: number, y: number, edge: string) => void,
) => void;

const LANDSCAPES: ((p: Painter, terraces: Terraces, palette: Palette) => void)[] = [
  (p, terraces) => {
    p.sun(-p.half * 0.55, 215, 38, "#fffbe0");
    p.across(270, (x, n) => p.put("cloud", x + 90, n % 2 ? 170 : 265, p.any(0.6, 1.15)));
    p.across(190, (x) => p.peak(x, p.any(290, 345), 470, 190, "#a9cbe0", "#f1f8fb"));
    p.land(p.edge(405, 32, 210, "rolling"), p.fade(370, 480, "#86c49a", "#c4e4a8"));
    p.put("balloon", p.half * 0.3, 290, 1.15);
    p.oval(-p.half * 0.4, 530, 230, 150, p.fade(380, 480, "#8ccb72", "#b5df8a"));
    p.put("windmill", -p.half * 0.4, 386);
    const hill = (x: number, y: number, colour: string) => {
      const top = y - p.any(75, 110);
      dome(
        p,
        x,
        top,
        y + 60,
        125,
        p.fade(top, y, mix(colour, "#e9f59a", 0.5), mix(colour, "#2f8548", 0.4)),
      );
      p.put(p.any(0, 1) < 0.3 ? "windmill" : "oak", x + 12, top + 8, 0.85);
    };
    terraces("rolling", hill, (row, y, edge) => {
      for (const down of [34, 66, 98]) p.echo(edge, down, "#f2f7a0", 13, 0.09);
      p.specks(y + 40, y + 170, 46, row % 2 ? "#fff" : "#ffe470", 3);
      p.scatter(row, 900, [row % 2 ? "sheep" : "cottage"]);
      p.scatter(row, 85, ["oak", "poplar", "sheep", "oak", "blossom", "poplar"]);
    });
    p.foreground(["oak", "poplar", "blossom", "oak"]);
  },
  (p, terraces) => {
    p.sun(0, 315, 74, "#fff3c4");
    p.across(230, (x) => p.line(`M${x},${p.any(130, 270)}h${p.any(60, 150)}`, "#ffd9ae", 8, 0.45));
    p.land(p.edge(395, 26, 110, "stepped"), p.fade(360, 470, "#e58a72", "#fbc087"));
    p.across(340, (x) => butte(p, x + 165, p.any(215, 310), 520, p.any(34, 72)));
    p.put("birds", -30, 215);
    const mesa = (x: number, y: number) => butte(p, x, y - p.any(110, 170), y + 45, p.any(30, 62));
    terraces("stepped", mesa, (row, _y, edge) => {
      p.echo(edge, 18, "#8a2f28", 9, 0.22);
      p.echo(edge, 36, "#ffd7a0", 5, 0.25);
      p.echo(edge, 56, "#8a2f28", 14, 0.12);
      p.scatter(row, 90, ["cactus", "redRock", "agave", "hoodoo", "cactus"]);
    });
    p.foreground(["cactus", "agave", "redRock"]);
  },
  (p, terraces) => {
    p.specks(80, 420, 38, "#9ff3ff");
    p.across(85, (x) => p.peak(x, p.any(290, 400), 500, 48, "#6547b3"));
    for (const [colour, longest] of [
      ["#2c1d68", 330],
      ["#170f3e", 230],
    ] as const) {
      p.across(52, (x) => {
        const length = longest * p.any(0.45, 1) * Math.min(1, 0.55 + Math.abs(x) / 400);
        p.fill(
          `M${x - 44},0l22,${length * 0.5}L${x},${length}l16,${-length * 0.4}L${x + 44},0z`,
          colour,
        );
      });
    }
    p.across(380, (x, n) => {
      const [middle, blue] = [Math.abs(x) < 150, n % 2 === 0];
      p.glow(middle ? 0 : x, 380, 230, 210, blue ? "#62dcf0" : "#f58ae0", 0.6);
      p.put(blue ? "blueCrystal" : "pinkCrystal", middle ? 0 : x, 480, middle ? 4.6 : p.any(2, 3));
    });
    const spires = (x: number, y: number, colour: string) => {
      for (const aside of [-48, 0, 44])
        p.peak(
          x + aside,
          y - p.any(150, 200) + Math.abs(aside) * 1.6,
          y + 40,
          46,
          mix(colour, "#a684f0", 0.35),
        );
    };
    terraces("jagged", spires, (row, y) => {
      p.across(330, (x, n) => p.glow(x, y + 80, 170, 60, n % 2 ? "#62dcf0" : "#f58ae0", 0.22));
      p.specks(y, y + 160, 60, "#c9f8ff");
      p.scatter(row, 110, ["blueCrystal", "stalagmite", "pinkCrystal", "mushrooms"]);
    });
    p.foreground(["pinkCrystal", "stalagmite", "blueCrystal"]);
  },
  (p, terraces) => {
    ["#f58f8f", "#f9dc80", "#9be3a0", "#8fb4f2"].forEach((colour, n) => {
      const radius = 290 - n * 9;
      p.line(`M${-radius},420a${radius},${radius} 0 0 1 ${radius * 2},0`, colour, 9, 0.5);
    });
    const cliff = (x: number, top: number, reach: number, colour: string) =>
      dome(p, x, top, 520, reach, p.fade(top, 500, colour, "#cfe8de"));
    p.across(120, (x) => cliff(x, p.any(220, 340), 48, "#8fbfba"));
    p.across(260, (x) => cliff(x + 130, p.any(250, 330), 66, "#55988e"));
    cliff(0, 232, 125, "#2f7569");
    for (const x of [-84, -60, -42, 44, 66, 88]) p.put("pine", x, 236 + x ** 2 / 230, 0.6);
    waterfall(p, 0, 232, 432, 27);
    p.put("birds", -p.half * 0.6, 200);
    const falls = (x: number, y: number, colour: string) => {
      const top = y - p.any(115, 150);
      dome(
        p,
        x,
        top,
        y + 50,
        72,
        p.fade(top, y + 30, mix(colour, "#12473f", 0.55), mix(colour, "#ffffff", 0.2)),
      );
      for (const aside of [-40, -24, 28, 44])
        p.put("pine", x + aside, top + 4 + aside ** 2 / 170, 0.5);
      waterfall(p, x, top, y + 4, 13);
    };
    terraces("rolling", falls, (row, y) => {
      p.across(260, (x) => p.glow(x, y + 135, 240, 46, "#ffffff", 0.6));
      p.scatter(row, 62, ["pine", "pine", "fern", "pine", "mossyRock"]);
    });
    p.foreground(["pine", "fern", "pine"]);
  },
  (p, terraces) => {
    p.across(210, (x) => p.peak(x, p.any(300, 380), 500, 170, "#8a3438"));
    for (let n = 7; n >= 0; n--)
      p.oval(
        -n * n * 3.4 + p.any(-14, 14),
        215 - n * 19,
        28 + n * 11,
        18 + n * 4,
        mix("#d8603c", "#3b1a2b", n / 7),
      );
    p.glow(0, 240, 200, 170, "#ffb347", 0.85);
    p.fill("M-330,520Q-110,400-42,246l20,7 22,-5 22,6 20,-8Q110,400 330,520z", "#4a2230");
    p.fill("M22,254l20,-8Q110,400 330,520H90Q40,380 22,254z", "#2f1626");
    const lava = p.fade(245, 470, "#ffe27a", "#ff8a2e", "#e2402a");
    p.fill("M-42,246q42,-9 84,0l8,20-18,-4-8,22-14,-16-14,26-12,-26-32,4z", lava);
    p.line(
      "M-6,280q-14,40 2,70t-16,110M-36,264q-12,50-44,84t-50,84M26,270q8,50 34,80t24,70",
      lava,
      7,
    );
    for (const x of [-70, -34, 8, 44, 78])
      p.line(`M${x / 4},236q${x / 3},-${110 - Math.abs(x) / 2} ${x},-50`, "#ffc857", 2.5, 0.8);
    const cone = (x: number, y: number) => {
      p.glow(x, y - 95, 110, 90, "#ff7a2e", 0.45);
      p.put("vent", x, y + 35, p.any(4, 5.2));
    };
    terraces("jagged", cone, (row, y) => {
      const stream = p.edge(y + 112, 16, 120, "rolling");
      p.line(stream, "#ff5a26", 42, 0.1);
      p.line(stream, "#ff5a26", 24, 0.2);
      p.line(stream, "#f4602a", 11);
      p.line(stream, "#ffc857", 3.5);
      p.scatter(row, 110, ["vent", "deadTree", "blackRock"]);
    });
    p.foreground(["blackRock", "vent", "blackRock"]);
    p.specks(100, HEIGHT, 75, "#ffb347");
  },
  (p, terraces) => {
    p.specks(60, 360, 40, "#fff", 1.7);
    for (const [y, colour] of [
      [210, "#b48cf5"],
      [275, "#5cf5b5"],
    ] as const) {
      for (let x = -p.half; x < p.half; x += 7) {
        const foot = y + Math.sin(x / 95 + y) * 30 + Math.sin(x / 37) * 8;
        p.glow(x, foot - 30, 9, p.any(55, 85), colour, 0.5);
      }
    }
    p.wash(415, "#3f9cc4");
    p.across(175, (x) => p.peak(x, p.any(335, 385), 428, 75, "#b5e2f2"));
    p.across(420, (x) => {
      p.peak(x - 70, p.any(330, 360), 470, 85, "#d5f1fb");
      p.peak(x, p.any(255, 300), 470, 110, "#effcff");
    });
    const berg = (x: number, y: number) => {
      p.peak(x + 55, y - p.any(50, 80), y + 40, 75, "#d5f1fb");
      p.peak(x, y - p.any(110, 150), y + 40, 95, "#f4fdff");
    };
    terraces("rolling", berg, (row, y, edge) => {
      p.echo(edge, 8, "#fff", 16, 0.55);
      p.across(430, (x) => {
        const [middle, reach] = [x + (row % 2) * 200, p.any(55, 90)];
        p.reserve(middle, y + 110, reach);
        p.oval(middle, y + 108, reach + 5, 18, "#fff", 0.8);
        p.oval(middle, y + 110, reach, 14, "#58b4dc");
        p.line(`M${middle - 30},${y + 107}h26m10,6h30`, "#dff7ff", 2);
      });
      p.scatter(row, 95, [
        "penguin",
        "iceShard",
        "snowyPine",
        "penguin",
        "igloo",
        "iceShard",
        "snowyPine",
      ]);
    });
    p.foreground(["snowyPine", "iceShard", "snowyPine"]);
    p.specks(300, HEIGHT, 55, "#fff", 3);
  },
  (p, terraces) => {
    const apart = Math.min(p.half * 0.46, 165);
    p.sun(0, 300, 32, "#fff4dc");
    p.across(170, (x) => p.peak(x, p.any(335, 385), 500, 150, "#c4a4d4", "#ffe4e0"));
    for (const side of [-1, 1]) {
      p.peak(side * apart * 3, 280, 520, 220, "#9886c4", "#ffe9e6");
      p.peak(side * apart, 150, 540, apart + 75, "#7f74b8", "#fff1ee");
      p.put("flag", side * apart, 153, 0.8);
    }
    p.put("birds", p.half * 0.7, 190);
    p.clouds(462, 28, "#ffe9ea");
    const crag = (x: number, y: number, colour: string) => {
      p.peak(x - 85, y - p.any(70, 100), y + 50, 120, mix(colour, "#332f78", 0.15), "#ffe9e6");
      p.peak(x, y - p.any(150, 190), y + 50, 150, mix(colour, "#332f78", 0.3), "#fff1ee");
    };
    terraces("jagged", crag, (row, y, edge) => {
      p.echo(edge, 3, "#fff1ee", 5, 0.6);
      p.scatter(
        row,
        120,
        row < 2
          ? ["greyRock", "goat", "greyRock", "darkPine", "tent"]
          : ["darkPine", "goat", "darkPine", "greyRock", "darkPine", "tent"],
      );
      if (row < 4) p.across(240, (x) => p.glow(x, y + 150, 220, 50, "#ffe9ea", 0.7));
    });
    p.foreground(["darkPine", "greyRock", "darkPine"]);
  },
  (p, _terraces, { far, near }) => {
    const moon = -p.half * 0.42;
    p.specks(0, 400, 26, "#fff", 1.6);
    p.sun(moon, 215, 44, "#fdf4d4");
    for (const [x, y, size] of [
      [-14, -12, 9],
      [15, 8, 6],
      [-4, 20, 5],
    ] as const)
      p.oval(moon + x, 215 + y, size, size, "#eaddb8");
    p.line(`M${p.half * 0.5},120l-70,34`, p.fade(120, 154, "#ffffff00", "#ffffff"), 2);
    p.across(300, (x) => p.peak(x + 150, p.any(335, 375), 412, 110, "#2b2c70"));
    p.wash(408, p.fade(408, HEIGHT, far, "#142566", near));
    for (let y = 416; y < 760; y += 13) {
      const reach = p.any(10, 26) + (y - 408) / 9;
      p.line(`M${moon - reach + p.any(-12, 12)},${y}h${reach * 2}`, "#fdf4d4", 3, (770 - y) / 600);
    }
    for (let y = 450; y < HEIGHT; y += 42)
      p.across(170, (x) =>
        p.line(`M${x + p.any(-60, 60)},${y}q7,5 14,0q7,5 14,0`, "#7f9be6", 1.5, 0.35),
      );
    for (const reach of [150, 240, 330, 420])
      p.fill(
        `M20,330l${-reach},${-reach / 8}v${reach / 4}zl${reach},${-reach / 8}v${reach / 4}z`,
        "#ffe9a3",
        0.05,
      );
    island(p, 20, 428, 74);
    p.put("lighthouse", 20, 412, 1.05);
    p.glow(20, 330, 52, 52, "#ffe9a3");
    TERRACES.forEach((y, row) => {
      p.across(250, (x) => {
        if (Math.abs(x) < 370) return;
        const [down, reach] = [y + p.any(30, 120), p.any(42, 80)];
        island(p, x, down, reach);
        p.reserve(x, down, reach + 30);
        p.put("palm", x - 8, down - reach * 0.15, reach / 65, -1);
        p.put("palm", x + 10, down - reach * 0.12, reach / 85);
      });
      if (row % 2) p.scatter(row, 600, ["boat"]);
    });
    p.trail.levels.forEach(([x, y], n) => {
      island(p, x, y + 24, 48);
      if (n % 2 === 0) p.put("palm", x + (n % 4 ? 30 : -30), y + 20, 1, n % 4 ? 1 : -1);
    });
  },
];

export function landscape(range: number, palette: Palette, width: number, trail: Trail): string {
  const p = new Painter(width, trail, range + 1);
  const { sky, far, near } = palette;
  const terraces: Terraces = (kind, behind, on) =>
    TERRACES.forEach((y, row) => {
      const edge = p.edge(y, 22, kind === "rolling" ? 230 : 135, kind);
      const colour = mix(far, near, row / 4.6);
      const foot = row < 4 ? mix(colour, near, 0.75) : near;
      const lit = mix(colour, sky[2], 0.16);
      if (row) p.beside(row + range, (x) => behind(x, y, colour));
      p.land(edge, p.fade(y, y + 190, lit, foot), mix(lit, sky[2], 0.4));
      on(row, y, edge);
    });
  p.wash(0, p.fade(30, 430, ...sky));
  LANDSCAPES[range]?.(p, terraces, palette);
  return p.finish(BOTTOM);
}

/** They hide the join between a range's foot and the sky of the one before. */
export function cloudsUnder({ cloud, near }: Palette, width: number, trail: Trail): string {
  const p = new Painter(width, trail, 20);
  p.clouds(60, 42, mix(cloud, near, 0.45));
  p.clouds(108, 40, mix(cloud, "#8f86c9", 0.3));
  p.clouds(82, 33, cloud);
  return p.finish(170);
}
