"""The web server: the page's files, the core over HTTP, accounts and rooms."""
