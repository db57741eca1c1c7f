"""SQLSketch: a text-to-SQL model that you can see inside."""
