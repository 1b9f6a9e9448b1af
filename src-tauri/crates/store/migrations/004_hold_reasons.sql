-- A dock's hold was one obstacle, and is now a list of reasons.
UPDATE settings
SET value = json_set(value, '$.docks', json((
    SELECT json_group_object(held.key, json_array(held.value ->> 'kind')) FROM json_each(settings.value, '$.docks') AS held
)))
WHERE name = 'holds';
