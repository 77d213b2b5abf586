"""Writes the data files of the core, for the tools that make them."""

import json
import textwrap

from build_web import PACKAGE


def write_json(path: str, fields: dict[str, object]) -> None:
    file = PACKAGE / "data" / f"{path}.json"
    file.write_text(json.dumps(fields, indent=2) + "\n", encoding="utf-8", newline="\n")


def write_deal_list(folder: str, variant: str, marks: str, **more: object) -> None:
    lines = textwrap.wrap(marks, 100, break_on_hyphens=False)
    write_json(f"deals/{folder}/{variant}", {**more, "marks": lines})
