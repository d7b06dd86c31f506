"""A resolved mission: self-contained, in inches, with every reference followed."""
