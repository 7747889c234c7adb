"""The lab, where Stack is solved for any accuracy."""
