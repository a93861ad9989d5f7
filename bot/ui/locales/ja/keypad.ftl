keypad-how = 数字、記号、数字の順にタップして、全部使いましょう。
keypad-missed = { $target } ではなく { $value } になりました。戻すか、消してもう一度どうぞ。
keypad-not-allowed = その計算はできません。ほかを試してください。
key-join = つなぐ
key-undo = 戻す
key-clear = 消す
key-send = 送る
