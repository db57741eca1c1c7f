"""SQLSketch: pick a template, then fill its slots."""
