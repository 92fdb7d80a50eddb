"""What a lesson is, how it is packed and translated, and the files that a student starts from."""
