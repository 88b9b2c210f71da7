"""The widgets of "What practice adds", one for each idea."""
