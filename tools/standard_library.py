"""An import-linter contract: these modules import only each other and the standard library."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    modules = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        roots = tuple(f"{name}." for name in self.modules)  # type: ignore[attr-defined]
        strays = [
            f"{module} imports {imported}"
            for module in sorted(graph.modules)
            if f"{module}.".startswith(roots)
            for imported in graph.find_modules_directly_imported_by(module)
            if imported not in sys.stdlib_module_names and not f"{imported}.".startswith(roots)
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)
