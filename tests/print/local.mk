check_PROGRAMS += %D%/printer_test
