"""What goes with labelling: answers, similar instances, history and counts."""
