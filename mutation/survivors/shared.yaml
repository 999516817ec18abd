# Known survivors of the files that all the rule sets share.
version: 1
survivors: []
