"""Six methods for learning from few labels. See docs/contributing/lecture.md."""
