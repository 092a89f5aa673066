"""The attention study, with masking and the pronoun ablation."""
