"""A level as plain data, and its compiled form."""
