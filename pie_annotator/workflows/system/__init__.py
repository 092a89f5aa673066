"""The computer around the program: its folders, proxies and devices, preferences and the log."""
