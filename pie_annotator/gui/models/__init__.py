"""The view Models, and the Model menu."""
