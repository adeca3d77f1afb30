name: incidents
tasks:
  - name: incident
    description: how a fault spread, and what was done about it
    labels:
      - { name: TRIGGERS, description: A sets off the fault B }
      - { name: FIXES, description: A puts the fault B right }
rules:
  acyclic: [[TRIGGERS]]
  exclusions: [[TRIGGERS, FIXES]]
