"""The parts that pages are made of. Each shows its text as text, never as markup or escapes."""
