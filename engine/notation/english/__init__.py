"""Plain talk in English. The notation, one folder up, knows nothing of it.

Four laws hold, and `tests/engine/notation/test_typing_laws.py` tries them on every word of the grammar:

1. Every word is accounted for. If a part that could matter is not understood or cannot be obeyed, nothing moves.
2. A question moves no tile, and a sentence's small words are never played.
3. The word in the word's place is the word: `put axe through the e` places AXE.
4. A refusal names only words that the player typed or laid.
"""
