"""The application: input values and the time go in, and speech, sound and pictures come out."""
