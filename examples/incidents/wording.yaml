# Only the strings that differ from the default wording.
document: "Incident report:\n{document}"
question: "What acts on {event}?"
