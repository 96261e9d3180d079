"""The edits that the remedies of several mistakes share."""
