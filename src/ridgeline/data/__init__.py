"""The core's data files. Each is read when it is first wanted, never on import."""

from importlib.resources import files

# In the browser this is a folder inside a zip file.
DATA = files(__name__)
