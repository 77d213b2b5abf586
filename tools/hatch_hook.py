"""Hatchling's build hook: a wheel carries the built page, so it needs no Node to run."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))
import build_web


class BuildPage(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        if self.target_name != "wheel":
            return []
        return ["babel"] if build_web.system_node() else ["babel", build_web.NODE_PACKAGE]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "wheel":
            try:
                build_web.build()
            except subprocess.CalledProcessError:
                sys.exit("Building the page failed; the cause is above.")
