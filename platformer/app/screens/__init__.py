"""The screens that every game gets. `screen_table.py` names them."""
