headframe_test(text_test)
headframe_test(types_test)
