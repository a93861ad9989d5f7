"""Plain types that the games work on and storage keeps."""
