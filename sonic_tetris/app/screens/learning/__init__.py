"""The tutorial, Learn the sounds, and the ear drills."""
