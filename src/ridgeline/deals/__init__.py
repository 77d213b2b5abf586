"""Deals that are chosen from frozen lists: winnable, graded and daily ones."""
