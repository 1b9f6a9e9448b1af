-- Plans that edits split, as format 1 stored them. Each dock is named after what was done to its plan.

INSERT INTO settings VALUES
('clock','{"trusted":"2026-12-31T03:31:16.373224208Z","in_doubt":false}');

INSERT INTO docks VALUES
('ENDLESS','ENDLESS','UTC',0,'{"limits":{},"blackouts":[]}',0),
('FOLLOWING','FOLLOWING','UTC',0,'{"limits":{},"blackouts":[]}',0),
('HALF-SUSPENDED','HALF-SUSPENDED','UTC',0,'{"limits":{},"blackouts":[]}',0),
('ON-DEMAND','ON-DEMAND','UTC',0,'{"limits":{},"blackouts":[]}',0),
('ONE-JOB','ONE-JOB','UTC',0,'{"limits":{},"blackouts":[]}',0),
('TWICE','TWICE','UTC',0,'{"limits":{},"blackouts":[]}',0),
('VANCOUVER','VANCOUVER','America/Vancouver',0,'{"limits":{},"blackouts":[]}',0);

INSERT INTO routes VALUES
('8f5d06e8b7dc67b12c13e8382f1f9bb6','north-fence.kmz','token','182d32d223c69b134d2407b6c92be517',9,967.5983035199031,147.94978793998789,'M3TD',1,100,1798687875877,0,'{"latitude":47.3978349,"longitude":8.5456}','8f5d06e8b7dc67b12c13e8382f1f9bb6',1,0,'[]');

INSERT INTO plans VALUES
('01a2ca26-e359-76c2-818d-6a4ec31cd6a3','FOLLOWING','FOLLOWING','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687875929,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":null,"ends":"2027-01-13T09:00:00Z","suspended":false,"successor":"01a2ca26-e396-7956-9835-e8620b11c87d","times_off":[],"days_off":[]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=4","from":"2027-01-11"},"times":["09:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e396-7956-9835-e8620b11c87d','FOLLOWING','FOLLOWING','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687875990,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":"2027-01-13T00:00:00Z","ends":null,"suspended":false,"successor":null,"times_off":["2027-01-14T09:00:00Z"],"days_off":["2027-01-14"]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=4","from":"2027-01-11"},"times":["10:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e3ba-7ffa-b835-963622d5aae4','ONE-JOB','ONE-JOB','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876026,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":null,"ends":null,"suspended":false,"successor":null,"times_off":[],"days_off":[]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=3","from":"2027-01-11"},"times":["09:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e3d4-768e-89c4-2ed6c123da8e','ONE-JOB','ONE-JOB','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":120,"positioning":"rtk"}',1798687876052,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":null,"ends":null,"suspended":false,"successor":null,"times_off":[],"days_off":[]}','{"kind":"timed","days":["2027-01-12"],"times":["11:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e400-784c-9c4a-c81adf64205d','TWICE','TWICE','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876096,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":null,"ends":"2026-12-31T03:31:16.149677814Z","suspended":false,"successor":"01a2ca26-e428-71b6-b319-a164b4fdec51","times_off":[],"days_off":[]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=3","from":"2027-01-11"},"times":["09:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e413-7b3d-b135-f1fc56786f19','TWICE','TWICE','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876115,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":"2027-01-13T00:00:00Z","ends":null,"suspended":false,"successor":null,"times_off":[],"days_off":[]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=3","from":"2027-01-11"},"times":["10:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e428-71b6-b319-a164b4fdec51','TWICE','TWICE','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876136,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":null,"ends":"2027-01-13T09:00:00Z","suspended":false,"successor":null,"times_off":["2027-01-13T09:00:00Z"],"days_off":["2027-01-13"]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=3","from":"2027-01-11"},"times":["08:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e452-76af-b160-fc0b06f36b6f','HALF-SUSPENDED','HALF-SUSPENDED','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876178,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":null,"ends":"2027-01-12T09:00:00Z","suspended":false,"successor":"01a2ca26-e46a-71f0-a5fa-eb743ba83cdb","times_off":[],"days_off":[]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=2","from":"2027-01-11"},"times":["09:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e46a-71f0-a5fa-eb743ba83cdb','HALF-SUSPENDED','HALF-SUSPENDED','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876202,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":"2027-01-12T00:00:00Z","ends":null,"suspended":true,"successor":null,"times_off":[],"days_off":[]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=2","from":"2027-01-11"},"times":["10:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e4a9-765e-8c3e-2156cae4ef01','ENDLESS','ENDLESS','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876265,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',1799897476265,'{"zone":"UTC","made_until":"2027-01-14T03:31:16.265932757Z","starts":null,"ends":"2027-01-16T00:00:00Z","suspended":false,"successor":null,"times_off":[],"days_off":[]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY","from":"2027-01-11"},"times":["09:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e4cd-775a-bf1c-e3aef91a42cf','VANCOUVER','VANCOUVER','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876301,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"America/Vancouver","made_until":null,"starts":null,"ends":null,"suspended":false,"successor":null,"times_off":[],"days_off":[]}','{"kind":"timed","repeat":{"rrule":"FREQ=DAILY;COUNT=3","from":"2027-01-11"},"times":["09:00"]}','{"before":[],"after":[]}',0),
('01a2ca26-e502-7991-b86f-6c05349c3b5b','ON-DEMAND','ON-DEMAND','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":100,"positioning":"rtk"}',1798687876354,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":null,"ends":"2026-12-31T03:31:16.373224208Z","suspended":false,"successor":"01a2ca26-e513-7d5c-972c-3cd3f53e534d","times_off":[],"days_off":[]}','{"kind":"on_demand"}','{"before":[],"after":[]}',0),
('01a2ca26-e513-7d5c-972c-3cd3f53e534d','ON-DEMAND','ON-DEMAND','8f5d06e8b7dc67b12c13e8382f1f9bb6','{"rth_altitude_m":120,"positioning":"rtk"}',1798687876371,'{"limits":{},"site":{"latitude":47.3978349,"longitude":8.5456},"flight_s":327,"auto_resume":null,"again":null,"rehearsal":false,"before_s":null,"has_after":false}',NULL,'{"zone":"UTC","made_until":null,"starts":null,"ends":null,"suspended":false,"successor":null,"times_off":[],"days_off":[]}','{"kind":"on_demand"}','{"before":[],"after":[]}',1);

INSERT INTO jobs VALUES
(1,'01a2ca26-e36e-7c40-98c0-b29214c9b0b0','01a2ca26-e359-76c2-818d-6a4ec31cd6a3','FOLLOWING','{"kind":"timed"}',1799658000000,NULL,NULL,1,0,'canceled','{"kind":"moved_away"}',0,0,0,0,0,NULL,1798687875973,NULL,NULL,NULL,NULL,NULL),
(2,'01a2ca26-e36e-767d-910f-839879220ed7','01a2ca26-e359-76c2-818d-6a4ec31cd6a3','FOLLOWING','{"kind":"timed"}',1799744400000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(3,'01a2ca26-e36e-7d37-9b11-631e4cdc8d0c','01a2ca26-e359-76c2-818d-6a4ec31cd6a3','FOLLOWING','{"kind":"timed"}',1799830800000,NULL,NULL,1,0,'canceled','{"kind":"replaced"}',0,0,0,0,0,NULL,1798687875999,NULL,NULL,NULL,NULL,NULL),
(4,'01a2ca26-e36e-7bdb-83ae-152c1bbca6da','01a2ca26-e359-76c2-818d-6a4ec31cd6a3','FOLLOWING','{"kind":"timed"}',1799917200000,NULL,NULL,1,0,'canceled','{"kind":"canceled"}',0,0,0,0,0,NULL,1798687875962,NULL,NULL,NULL,NULL,NULL),
(5,'01a2ca26-e385-7346-830f-77e0d64db250','01a2ca26-e359-76c2-818d-6a4ec31cd6a3','FOLLOWING','{"kind":"timed"}',1799668800000,NULL,'01a2ca26-e36e-7c40-98c0-b29214c9b0b0',1,1,'planned','{"kind":"moved"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(6,'01a2ca26-e39f-7eb8-aee6-0523b5b748a4','01a2ca26-e396-7956-9835-e8620b11c87d','FOLLOWING','{"kind":"timed"}',1799834400000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(7,'01a2ca26-e3c3-7431-93cb-3b0b6036b485','01a2ca26-e3ba-7ffa-b835-963622d5aae4','ONE-JOB','{"kind":"timed"}',1799658000000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(8,'01a2ca26-e3c3-7ad4-90c3-66030f0ba97d','01a2ca26-e3ba-7ffa-b835-963622d5aae4','ONE-JOB','{"kind":"timed"}',1799744400000,NULL,NULL,1,0,'canceled','{"kind":"replaced"}',0,0,0,0,0,NULL,1798687876072,NULL,NULL,NULL,NULL,NULL),
(9,'01a2ca26-e3c3-7509-bbe6-2941f2037ba9','01a2ca26-e3ba-7ffa-b835-963622d5aae4','ONE-JOB','{"kind":"timed"}',1799830800000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(10,'01a2ca26-e3e8-72f0-9627-4db1b74f55e2','01a2ca26-e3d4-768e-89c4-2ed6c123da8e','ONE-JOB','{"kind":"timed"}',1799751600000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(11,'01a2ca26-e404-7317-a0ef-8ac11b77a580','01a2ca26-e400-784c-9c4a-c81adf64205d','TWICE','{"kind":"timed"}',1799658000000,NULL,NULL,1,0,'canceled','{"kind":"replaced"}',0,0,0,0,0,NULL,1798687876149,NULL,NULL,NULL,NULL,NULL),
(12,'01a2ca26-e404-7cc7-aa6e-ff2de1e21822','01a2ca26-e400-784c-9c4a-c81adf64205d','TWICE','{"kind":"timed"}',1799744400000,NULL,NULL,1,0,'canceled','{"kind":"replaced"}',0,0,0,0,0,NULL,1798687876149,NULL,NULL,NULL,NULL,NULL),
(13,'01a2ca26-e404-7710-a35b-ce34d40963bb','01a2ca26-e400-784c-9c4a-c81adf64205d','TWICE','{"kind":"timed"}',1799830800000,NULL,NULL,1,0,'canceled','{"kind":"replaced"}',0,0,0,0,0,NULL,1798687876123,NULL,NULL,NULL,NULL,NULL),
(14,'01a2ca26-e41b-7deb-b283-194d09135520','01a2ca26-e413-7b3d-b135-f1fc56786f19','TWICE','{"kind":"timed"}',1799834400000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(15,'01a2ca26-e435-7a52-ae23-283694867b01','01a2ca26-e428-71b6-b319-a164b4fdec51','TWICE','{"kind":"timed"}',1799654400000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(16,'01a2ca26-e435-7f97-86ee-03e337c8ad04','01a2ca26-e428-71b6-b319-a164b4fdec51','TWICE','{"kind":"timed"}',1799740800000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(17,'01a2ca26-e458-7e7a-8471-61c61ca68264','01a2ca26-e452-76af-b160-fc0b06f36b6f','HALF-SUSPENDED','{"kind":"timed"}',1799658000000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(18,'01a2ca26-e458-7edd-8f6d-c9d6b2df71b1','01a2ca26-e452-76af-b160-fc0b06f36b6f','HALF-SUSPENDED','{"kind":"timed"}',1799744400000,NULL,NULL,1,0,'canceled','{"kind":"replaced"}',0,0,0,0,0,NULL,1798687876214,NULL,NULL,NULL,NULL,NULL),
(19,'01a2ca26-e476-79d3-9786-dd6d85f20e85','01a2ca26-e46a-71f0-a5fa-eb743ba83cdb','HALF-SUSPENDED','{"kind":"timed"}',1799748000000,NULL,NULL,1,0,'canceled','{"kind":"suspended"}',0,0,0,0,0,NULL,1798687876232,NULL,NULL,NULL,NULL,NULL),
(20,'01a2ca26-e4b3-7502-9474-d226760b697d','01a2ca26-e4a9-765e-8c3e-2156cae4ef01','ENDLESS','{"kind":"timed"}',1799658000000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(21,'01a2ca26-e4b3-7a74-9bb1-b6eb7bf28b3e','01a2ca26-e4a9-765e-8c3e-2156cae4ef01','ENDLESS','{"kind":"timed"}',1799744400000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(22,'01a2ca26-e4b3-783f-abb3-fe784faabfb4','01a2ca26-e4a9-765e-8c3e-2156cae4ef01','ENDLESS','{"kind":"timed"}',1799830800000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(23,'01a2ca26-e4d4-75c2-9242-89f5b4b05dca','01a2ca26-e4cd-775a-bf1c-e3aef91a42cf','VANCOUVER','{"kind":"timed"}',1799686800000,NULL,NULL,1,1,'planned','{"kind":"created"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
(24,'01a2ca26-e4d4-7b1b-a5a5-be20955d05a8','01a2ca26-e4cd-775a-bf1c-e3aef91a42cf','VANCOUVER','{"kind":"timed"}',1799773200000,NULL,NULL,1,0,'canceled','{"kind":"canceled"}',0,0,0,0,0,NULL,1798687876320,NULL,NULL,NULL,NULL,NULL),
(25,'01a2ca26-e4d4-7575-bace-7f1afd9721dd','01a2ca26-e4cd-775a-bf1c-e3aef91a42cf','VANCOUVER','{"kind":"timed"}',1799859600000,NULL,NULL,1,0,'canceled','{"kind":"moved_away"}',0,0,0,0,0,NULL,1798687876332,NULL,NULL,NULL,NULL,NULL),
(26,'01a2ca26-e4ec-7f71-b6b0-95720edc3125','01a2ca26-e4cd-775a-bf1c-e3aef91a42cf','VANCOUVER','{"kind":"timed"}',1799870400000,NULL,'01a2ca26-e4d4-7575-bace-7f1afd9721dd',1,1,'planned','{"kind":"moved"}',0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);

INSERT INTO history VALUES
(1,1,1798687875950,'planned','{"kind":"created"}',NULL),
(2,2,1798687875950,'planned','{"kind":"created"}',NULL),
(3,3,1798687875950,'planned','{"kind":"created"}',NULL),
(4,4,1798687875950,'planned','{"kind":"created"}',NULL),
(5,4,1798687875962,'canceled','{"kind":"canceled"}',NULL),
(6,1,1798687875973,'canceled','{"kind":"moved_away"}',NULL),
(7,5,1798687875973,'planned','{"kind":"moved"}',NULL),
(8,3,1798687875999,'canceled','{"kind":"replaced"}',NULL),
(9,6,1798687875999,'planned','{"kind":"created"}',NULL),
(10,7,1798687876035,'planned','{"kind":"created"}',NULL),
(11,8,1798687876035,'planned','{"kind":"created"}',NULL),
(12,9,1798687876035,'planned','{"kind":"created"}',NULL),
(13,8,1798687876072,'canceled','{"kind":"replaced"}',NULL),
(14,10,1798687876072,'planned','{"kind":"created"}',NULL),
(15,11,1798687876100,'planned','{"kind":"created"}',NULL),
(16,12,1798687876100,'planned','{"kind":"created"}',NULL),
(17,13,1798687876100,'planned','{"kind":"created"}',NULL),
(18,13,1798687876123,'canceled','{"kind":"replaced"}',NULL),
(19,14,1798687876123,'planned','{"kind":"created"}',NULL),
(20,11,1798687876149,'canceled','{"kind":"replaced"}',NULL),
(21,12,1798687876149,'canceled','{"kind":"replaced"}',NULL),
(22,15,1798687876149,'planned','{"kind":"created"}',NULL),
(23,16,1798687876149,'planned','{"kind":"created"}',NULL),
(24,17,1798687876184,'planned','{"kind":"created"}',NULL),
(25,18,1798687876184,'planned','{"kind":"created"}',NULL),
(26,18,1798687876214,'canceled','{"kind":"replaced"}',NULL),
(27,19,1798687876214,'planned','{"kind":"created"}',NULL),
(28,19,1798687876232,'canceled','{"kind":"suspended"}',NULL),
(29,20,1798687876275,'planned','{"kind":"created"}',NULL),
(30,21,1798687876275,'planned','{"kind":"created"}',NULL),
(31,22,1798687876275,'planned','{"kind":"created"}',NULL),
(32,23,1798687876308,'planned','{"kind":"created"}',NULL),
(33,24,1798687876308,'planned','{"kind":"created"}',NULL),
(34,25,1798687876308,'planned','{"kind":"created"}',NULL),
(35,24,1798687876320,'canceled','{"kind":"canceled"}',NULL),
(36,25,1798687876332,'canceled','{"kind":"moved_away"}',NULL),
(37,26,1798687876332,'planned','{"kind":"moved"}',NULL);
