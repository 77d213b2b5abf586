"""The web server: the page's files, and the core over HTTP."""
