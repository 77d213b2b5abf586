"""What `fuzz.py` runs. None of it needs atheris, so the tests run it too."""
