"""The loop, input, screens, drawing and sound. Is handed its levels."""
