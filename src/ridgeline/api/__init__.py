"""The page's protocol: typed requests and replies, their handlers, and views."""
