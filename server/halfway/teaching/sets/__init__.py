"""Sets of exam questions: their file, their parts, and the marking of a class's answers."""
