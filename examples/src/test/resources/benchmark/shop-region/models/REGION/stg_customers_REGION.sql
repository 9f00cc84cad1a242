select customer_id, {{ tidy('country') }} as country
from {{ source('shop_REGION', 'customers') }}
