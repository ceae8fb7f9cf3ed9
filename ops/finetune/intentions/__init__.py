"""Trains the small model that reads intentions."""
