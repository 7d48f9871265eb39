apiVersion: v2
name: parapet
description: An open platform that runs a security-testing business, from the first quote to the last retest.
type: application
version: 0.1.0
appVersion: 0.1.0
# For the sleep before a pod stops.
kubeVersion: '>=1.30.0-0'
