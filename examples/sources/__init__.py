"""What the art and sound of the template and the examples are made from: `python -m examples.sources` bakes them."""
