"""The keypad and the answer form, which all games share."""
