collect_ignore = ["settable_clock"]
