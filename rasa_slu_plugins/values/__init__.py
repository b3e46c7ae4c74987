"""Kinds of value, such as dates and names: how to infer, recognise and generate them."""
