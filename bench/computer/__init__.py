"""The computer players' strength and speed."""
