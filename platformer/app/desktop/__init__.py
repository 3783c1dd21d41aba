"""The host on Windows, macOS and Linux. The browser never imports this."""
