"""The solver's page: entering a deal from elsewhere, and the advice on it."""

from ridgeline.api.solver.advice import solver_advice
from ridgeline.api.solver.editing import edit_entry
from ridgeline.api.validation import Operations

OPERATIONS: Operations = {"solver": edit_entry}
TASKS = {"solverAdvice": solver_advice}
