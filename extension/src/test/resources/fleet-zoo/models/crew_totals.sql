{{ config(unique_key='crew') }}

SELECT COALESCE(crew_name, '?') AS crew, SUM(hours) AS hours, MAX(_airbyte_extracted_at) AS _airbyte_extracted_at
FROM {{ source('legacy', 'shifts') }}
GROUP BY 1
HAVING {{ since('MAX(_airbyte_extracted_at)', '_airbyte_extracted_at') }}
