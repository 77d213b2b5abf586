"""An import-linter contract: the packages from `top` down import only the standard library."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    top = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        top = str(self.top)
        root = top.partition(".")[0]
        used = graph.find_upstream_modules(top, as_package=True) | {top}
        # Whole packages, since a game is found by its file and imported by nothing.
        packages = {name.split(".")[1] for name in used if name.startswith(f"{root}.")}
        prefixes = tuple(f"{root}.{package}." for package in packages)
        strays = [
            f"{module} imports {imported}"
            for module in sorted(graph.modules)
            if f"{module}.".startswith(prefixes)
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in (root, *sys.stdlib_module_names)
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)
