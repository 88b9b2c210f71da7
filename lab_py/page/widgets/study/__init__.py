"""The wine study's widgets. None of them reads the final rows."""
