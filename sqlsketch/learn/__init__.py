"""Lessons on the live model: reading them, checking their claims, and marking exercises."""
