"""Models of wrong solutions that several mistakes share. A model predicts a result."""
