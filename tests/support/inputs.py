"""A keyboard and a controller for a player."""

import pytest

# Chromium can't be given a controller, so this one stands behind the Gamepad API.
PAD = """
const pad = { mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({})) };
let plugged = false;
navigator.getGamepads = () => [null, plugged ? pad : null];
const frame = () => new Promise(requestAnimationFrame);
window.controller = {
  plug(now) {
    plugged = now;
    dispatchEvent(new Event(now ? "gamepadconnected" : "gamepaddisconnected"));
  },
  async tap(index) {
    await frame();
    pad.buttons[index].pressed = true;
    await frame();
    pad.buttons[index].pressed = false;
    await frame();
  },
  stick(x, y) { pad.axes = [x, y]; },
};"""
PAD_BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "RB": 5, "Select": 8, "Start": 9}
PAD_BUTTONS |= {"Up": 12, "Down": 13, "Left": 14, "Right": 15}
FOCUSED = "document.activeElement.dataset.card ?? document.activeElement.textContent"


class Keyboard:
    def __init__(self, player):
        self.player, self.page = player, player.page

    def push(self, name):
        keys = {"A": "Enter", "X": "Space", "B": "u"}
        self.page.keyboard.press(keys.get(name, f"Arrow{name}"))

    def play(self, move):
        if move == "draw":
            self.push("X")
        else:
            self.steer_to(move)
            self.push("A")
        self.player.caught_up()

    def steer_to(self, card):
        goal = self.player.centre(card)[0]
        for _ in range(14):
            name, x = self.page.evaluate(
                "(e => [e.dataset.card, e.getBoundingClientRect().x])(document.activeElement)"
            )
            if name == card:
                return
            self.push("Up" if name is None else "Right" if x < goal else "Left")
        pytest.fail(f"the focus never reached {card}")


class Pad(Keyboard):
    def push(self, name):
        self.page.evaluate("index => controller.tap(index)", PAD_BUTTONS[name])

    def plug(self, plugged=True):
        self.page.evaluate("plugged => controller.plug(plugged)", plugged)
        return self
